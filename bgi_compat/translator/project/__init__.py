"""Which files make a program: its sources, where its headers are, and what is defined for it."""

from .finder import find_project, is_c_program
from .model import Project
from .outline import is_source
from .project_file import DEFINE

__all__ = ["DEFINE", "Project", "find_project", "is_c_program", "is_source"]
