"""Exercises: handing one out, checking an answer, and marking a class."""

from pybridge.course.exercise import Lesson, lesson, lesson_of, lessons
from pybridge.course.marks import Marks, Part

__all__ = ["Lesson", "Marks", "Part", "lesson", "lesson_of", "lessons"]
