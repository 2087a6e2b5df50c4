// How the game feels. Distances are pixels, times are ticks, and speeds are SUBPIXELS a tick unless noted.
#ifndef SIM_TUNING_H
#define SIM_TUNING_H

#define SUBPIXELS 256
#define TILE_SIZE 16

#define PLAYER_WIDTH 12
#define PLAYER_HEIGHT 22

#define RUN_SPEED 512 // a whole number of pixels, or he trembles against the camera
#define RUN_ACCELERATION 128
#define RUN_BRAKING 192
#define STEP_TICKS 14
#define CLIMB_SPEED 320

#define GRAVITY 80
#define JUMP_SPEED 1320
#define APEX_SPEED 160 // gravity is halved below this speed while jump is held
#define FALL_SPEED 1280
#define COYOTE_TICKS 9
#define JUMP_BUFFER_TICKS 12
#define CORNER_SLIDE 6
#define LEDGE_STEP 2
#define HURT_TICKS 20

#define CAMERA_EASE 8 // it closes one part in this many of the gap on each tick
#define CAMERA_SLIDE_TICKS 24

#define LEAN_TICKS 6
#define SNIFF_WINDUP 8
#define SNIFF_TICKS 20
#define SNEEZE_WINDUP 20
#define SNEEZE_TICKS 32
#define AIR_TILES 8
#define THROW_TILES 8
#define RECOIL_TILES 8
#define DROP_HEIGHT 44 // a longer fall can't be jumped back, so it is a puzzle move

// Whole pixels a tick.
#define PUSH_PIXELS 1
#define PULL_PIXELS 2
#define THROW_PIXELS 4
#define RECOIL_PIXELS 4
#define SHUFFLE_PIXELS 2
#define LIFT_PIXELS 2

#define BLOCK_WEIGHT 2
#define PLAYER_WEIGHT 3

#define TEMPT_TILES 2
#define TEMPT_SNIFF_AGE 30
#define TEMPT_SNEEZE_AGE 90
#define TEMPT_TEETER_TICKS 30
#define TEMPT_TICKS 300 // at most
#define LEAVE_TICKS 30
#define FALL_TICKS 180
#define FINALE_WINDUP 150
#define FINALE_TICKS 330

#endif
