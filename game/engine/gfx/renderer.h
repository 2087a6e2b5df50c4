// The inside of a Gfx, for the files of this folder only.
#ifndef ENGINE_GFX_RENDERER_H
#define ENGINE_GFX_RENDERER_H

#include "engine/gfx/assets.h"
#include "engine/gfx/device.h"
#include "engine/gfx/draw_list.h"
#include "engine/gfx/world_art.h"

struct Gfx {
    Path data_folder;
    GfxDevice device;
    Assets assets;
    WorldArt art;
    DrawList list;
};

#endif
