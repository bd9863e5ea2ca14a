"""A class's work, as Moodle, Canvas or Gradescope hands it to the teacher."""

from pybridge.downloads.download import Download, Submission
from pybridge.downloads.programs import Wanted

__all__ = ["Download", "Submission", "Wanted"]
