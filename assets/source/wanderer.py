"""Poses the parts in wanderer.txt into assets/sprites/wanderer.png. His nose hangs on each frame's anchor."""
from typing import NamedTuple

from canvas import Picture, blank, outline, paste
from palette import CLEAR, INK
from sheet import Sheet, inked, read_grids, recoloured, sheared

PARTS = read_grids("wanderer.txt")
OPEN, BLINK, SCREWED, STARTLED, GASP, KEEN, BACK = PARTS["face"]
STAND, *STRIDE, LEAP, DANGLE, SQUAT = PARTS["legs"]
STRIDE += [recoloured(legs, "54gfe", "45eef") for legs in STRIDE]
*SHOVE, FLUNG, RUNG = PARTS["braced"]
HANG, BEHIND, AHEAD, REACH, FLAIL, LEFT_UP, RIGHT_UP = PARTS["arm"]
FEET = (16, 36)


class Pose(NamedTuple):
    legs: Picture = STAND
    face: Picture = OPEN
    arm: Picture = HANG
    body: tuple[int, int] = (0, 0)  # each part's offset is from the one below it
    head: tuple[int, int] = (0, 0)
    hat: tuple[int, int] = (0, 0)
    wind: int = 0  # which hat: still, swept back or blown up
    coat: int = 0
    tail: int = 0


def draw(pose: Pose) -> tuple[Picture, tuple[int, int]]:
    picture = blank(32, 36)
    x, y = FEET[0] + pose.body[0], FEET[1] + pose.body[1]
    head_x, head_y = x + pose.head[0], y + pose.head[1]
    paste(picture, pose.legs, FEET[0] - 7, FEET[1] - 5)
    paste(picture, PARTS["coat"][pose.coat], x - 7, y - 12)
    paste(picture, PARTS["tail"][pose.tail], head_x - 13, head_y - (18 if pose.tail > 5 else 15))
    paste(picture, pose.arm, x - (3 if pose.arm is REACH else 6 if pose.arm is not RIGHT_UP else 5), y - 13)
    paste(picture, PARTS["scalp"][0], head_x - 5, head_y - 23)
    paste(picture, pose.face, head_x - 5, head_y - 19)
    paste(picture, PARTS["collar"][0], head_x - 5, head_y - 12)
    paste(picture, PARTS["hat"][pose.wind], head_x - 10 + pose.hat[0], head_y - 27 + pose.hat[1])
    outline(picture, INK)
    return picture, (head_x + 2 - FEET[0], head_y - 16 - FEET[1])


def nose(shape: int, colours: str, lift: int) -> Picture:
    picture = inked(sheared(recoloured(PARTS["nose"][shape], "ePQiw", colours), lift))
    bridge = picture[:9, :4]
    bridge[bridge == INK] = CLEAR
    return picture


def standing() -> Picture:
    """All of him, 32 pixels square."""
    picture, (x, y) = draw(Pose())
    paste(picture, nose(0, "ePQiw", 0), FEET[0] + x - 1, FEET[1] + y - 4)
    return picture[4:]


def animations() -> dict[str, tuple[list[Pose], int | list[int], bool]]:
    rest, breath = Pose(), Pose(head=(0, 1), tail=1)
    scenting = [Pose(face=BLINK, head=(1, -rise), tail=1) for rise in (1, 0, 1, 0)]
    swing = [BEHIND, BEHIND, HANG, AHEAD, AHEAD, AHEAD, HANG, BEHIND]
    stoop = Pose(SQUAT, KEEN, BEHIND, (0, 2), (2, 3), coat=1, tail=3)
    rear = Pose(STAND, GASP, FLAIL, (-1, 0), (-1, -1), (-1, 0), tail=1)
    blast = Pose(SQUAT, SCREWED, FLAIL, (0, 2), (3, 3), (-2, -4), 2, 1, 6)
    return {
        "idle": ([rest, breath, rest, Pose(face=BLINK), rest, breath, rest, breath, *scenting],
                 [36, 32, 20, 6, 16, 32, 36, 32, 7, 7, 7, 14], True),
        "run": ([Pose(STRIDE[i], OPEN, swing[i], (0, [-1, 0, 1, 0][i % 4]), (1, 0), (0, [0, -1, 0, 0][i % 4]), 1,
                      int(i % 4 < 2), 2 + i % 4) for i in range(8)], 3, True),
        "jump": ([Pose(LEAP, OPEN, BEHIND, (0, -1), (0, -1), tail=i) for i in (0, 1)], 6, False),
        "fall": ([Pose(DANGLE, OPEN, FLAIL, hat=(0, -1 - i), wind=2, coat=1, tail=6 + i) for i in (0, 1)], 5, True),
        "land": ([Pose(SQUAT, BLINK, AHEAD, (0, 2), (0, 2), (0, 1), coat=1, tail=3),
                  Pose(SQUAT, OPEN, HANG, (0, 2), (0, 0), (0, -1), tail=1)], 4, False),
        "push": ([Pose(SHOVE[i], SCREWED, REACH, (-2, i % 2), (0, -2), tail=i % 2) for i in (0, 1, 2, 1)], 4, True),
        "climb": ([Pose(RUNG[:, ::step], BACK, arm, (0, rise), coat=2, tail=-rise)
                   for step, arm in ((1, LEFT_UP), (-1, RIGHT_UP)) for rise in (0, -1)], 4, True),
        "sniff": ([Pose(SQUAT, KEEN, HANG, (0, 2), (1, 1), tail=1), stoop,
                   stoop._replace(face=BLINK, head=(1, 3), tail=4), stoop._replace(face=BLINK, head=(0, 1), tail=1)],
                  [3, 5, 8, 4], False),
        "wind_up": ([Pose(face=STARTLED, head=(0, -1)), rear, rear._replace(head=(-2, -2), hat=(-2, 0))], 6, False),
        "sneeze": ([blast, blast._replace(hat=(-2, -6), tail=7), stoop._replace(face=BLINK, hat=(-1, -3))], 4, False),
        "recoil": ([Pose(FLUNG, SCREWED, REACH, (-2, 0), (2, 2), (2, -2 - i), 2, 1, 6 + i) for i in (0, 1)], 3, True),
        "hurt": ([Pose(DANGLE, STARTLED, FLAIL, (0, -1), (-1, -1), (-1, -3 - i), 2, 1, 6 + i) for i in (0, 1)],
                 4, True),
    }


def main() -> None:
    sheet = Sheet("wanderer", 384)
    for name, (poses, ticks, loop) in animations().items():
        frames, anchors = zip(*map(draw, poses))
        sheet.add(name, frames, FEET, ticks=ticks, loop=loop, anchors=anchors)
    for name, shape, colours in (("empty", 0, "ePQiw"), ("flared", 1, "ePQiw"), ("blowing", 2, "ePQiw"),
                                 ("pepper", 1, "qrsQw"), ("flame", 1, "rtyzw")):
        sheet.add(f"nose_{name}", [nose(shape, colours, lift) for lift in range(-3, 4)], (1, 4), ticks=1)
    sheet.save()


if __name__ == "__main__":
    main()
