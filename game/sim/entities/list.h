// Every kind of entity, in the order in which they tick: a plate moves its gate, and that a block, within one tick.
// X(NAME, name) yields ENTITY_NAME and stands for `name_class` in name.c. In LDtk its type is Name.
#ifndef SIM_ENTITIES_LIST_H
#define SIM_ENTITIES_LIST_H

#define ENTITY_KINDS(X) \
    X(PLATE, plate) \
    X(GATE, gate) \
    X(BLOCK, block) \
    X(LIFT, lift) \
    X(DUCT, duct) \
    X(HOLE, hole) \
    X(BRAZIER, brazier) \
    X(PEPPER, pepper) \
    X(RELIC, relic) \
    X(IDOL, idol) \
    X(EXIT, exit) \
    X(PROMPT, prompt)

#endif
