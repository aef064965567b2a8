"""Everything that can be printed."""

from dixitdesk.ui.paper.certificates import certificates_paper
from dixitdesk.ui.paper.seating import seating_paper
from dixitdesk.ui.paper.slips import slips_paper
from dixitdesk.ui.paper.standings import standings_paper
from dixitdesk.ui.paper.track import track_paper

__all__ = ["certificates_paper", "seating_paper", "slips_paper", "standings_paper", "track_paper"]
