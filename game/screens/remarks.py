"""What the end screen says of a score: how it stands against par, and against the player's best."""

from game.engine.mode import Medal
from game.storage.records import Record
from game.storage.session import Session


def remark_on(session: Session, best: Record | None) -> str:
    record, mode = session.record, session.match.mode
    if not record or record.status == "lost" or record.verdict:
        return ""
    if not mode.has_par:
        return (
            "Assisted, so it is no record." if record.assisted else "Your best yet!" if record == best else ""
        )
    if not record.par:
        return "With no par to meet, there is no medal."
    if not record.medal:
        return f"{session.match.run.outcome.reason} That earns no medal."
    if record.assisted:
        return "Assisted, so the medal does not count."
    remarks = ["Your best in this mode!"] if record == best else []
    if record.medal != "gold":
        better: Medal = "silver" if record.medal == "bronze" else "gold"
        limits = mode.medal_limits_under(session.match.run.start.origin.generator, record.par)
        remarks.append(f"{record.scoring(mode).at_most(limits[better])} earns {better}.")
    elif record.over_par < 0:
        remarks.append("You beat par!")
    elif record.over_par and not remarks:
        remarks.append("Within reach of par.")
    return " ".join(remarks) or "As good as it gets."
