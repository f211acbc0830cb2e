"""The four kinds of wild island: what each is made of, and which problems it draws on."""

from dataclasses import dataclass

from game.island.wild import problems
from game.island.wild.design import Design, DraftError, Form, Passage, toured
from game.island.wild.districts import Districts
from game.island.wild.problems import Problem
from systems.core.random import Random, shuffled


@dataclass(frozen=True)
class Kind:
    about: str
    form: Form
    passage: Passage
    radius: float
    channel: float
    length: int  # districts from the start to the helicopter
    gentle: tuple[tuple[Problem, ...], ...]  # on relaxed, one of these sets
    harsh: tuple[tuple[Problem, ...], ...]
    is_low: bool = False  # every hill that can be is a valley
    sprawl: float = 1.0  # how long its tour must be: less where the tide makes one wait


@dataclass(frozen=True)
class Demands:
    pieces: int
    spurs: int
    slack: float  # seconds that a place lasts after the imagined route has left it
    least_steps: int
    air: int  # seconds
    is_gentle: bool = False


DEMANDS = {
    "relaxed": Demands(pieces=4, spurs=2, slack=9, least_steps=130, air=7, is_gentle=True),
    "normal": Demands(pieces=5, spurs=5, slack=3, least_steps=228, air=5),
    "hard": Demands(pieces=6, spurs=5, slack=1, least_steps=205, air=4),
}

_bridge, _swim, _dive, _sail = problems.bridge, problems.swim, problems.dive, problems.sail
_dash, _dam, _dig = problems.dash, problems.dam, problems.dig
_step, _fall, _lift = problems.step, problems.rockfall, problems.lift

KINDS = {
    "causeways": Kind(
        "Hills joined by roads that close one after another.",
        Form.HILL,
        Passage.ROAD,
        radius=5.6,
        channel=3.8,
        length=5,
        gentle=((_bridge,), (_swim,), (_sail,)),
        harsh=(
            (_bridge, _swim),
            (_bridge, _dive),
            (_sail, _bridge),
            (_sail, _dive),
            (_dash, _bridge),
            (_dash, _dive),
        ),
        sprawl=0.96,
    ),
    "polder": Kind(
        "Valleys below the sea, behind rims: dash in, dam the gap, or dig it open.",
        Form.HILL,
        Passage.ROAD,
        radius=7.5,
        channel=2.6,
        length=6,
        gentle=((_dig,), (_bridge,), (_swim,)),
        harsh=(
            (_dam, _dig),
            (_dam, _dive),
            (_dig,),
            (_dam, _sail),
            (_dig, _dive),
            (_bridge, _dig),
            (_bridge, _dive),
        ),
        is_low=True,
        sprawl=0.86,
    ),
    "mesa": Kind(
        "Terraces that can be jumped down but not climbed, until the sea or a quake offers a way.",
        Form.TERRACE,
        Passage.INLAND,
        radius=7.0,
        channel=2.6,
        length=5,
        gentle=((_step,), (_lift,), (_step, _fall)),
        harsh=(
            (_lift, _step),
            (_step, _fall),
            (_lift, _fall),
            (_step, _dive),
            (_lift, _step, _fall),
            (_fall, _step, _swim),
        ),
        sprawl=0.92,
    ),
    "sandbars": Kind(
        "An ebbing tide opens each bar for a moment, and less each time.",
        Form.HILL,
        Passage.BAR,
        radius=3.8,
        channel=5.0,
        length=6,
        gentle=((_swim,), (_sail,)),
        harsh=((_dive,), (_bridge,), (_sail,), (_dive, _sail)),
        sprawl=0.76,
    ),
}


def designed(
    kind: Kind, demands: Demands, districts: Districts, troubles: tuple[Problem, ...], random: Random
) -> Design:
    design = toured(districts, kind.form, kind.passage, kind.length, demands.spurs, random)
    design.radius, design.channel, design.is_gentle = kind.radius, kind.channel, demands.is_gentle
    for problem in troubles:
        problem(design, random)
    _scatter_pieces(design, demands, random)
    if kind.is_low:
        problems.lowlands(design)
    return design


def _scatter_pieces(design: Design, demands: Demands, random: Random) -> None:
    """Every side trip has a reason. Unless it is gentle, an early piece lies high, where it looks safe."""
    holding, wanted = {district for _, district in design.gear}, demands.pieces - len(design.sunken)
    free = shuffled([it for it in dict.fromkeys(design.visits[:-1]) if it != design.backbone[0]], random)
    free.sort(key=lambda it: (it in holding, it not in design.dead_ends))
    design.pieces = list(dict.fromkeys([*design.pieces, *free]))[:wanted]
    if len(design.pieces) < wanted or not {*design.pieces, *holding}.issuperset(design.dead_ends):
        raise DraftError
    hills = sorted((it for it in design.pieces if design.forms[it] is Form.HILL), key=design.visits.index)
    design.perches = [] if demands.is_gentle else hills[:-1][: random.integer(1, 2)]
