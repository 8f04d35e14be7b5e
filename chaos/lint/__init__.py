"""Mistakes in a policy that show without running it."""

from chaos.lint.finding import Finding
from chaos.lint.linter import lint, lint_mesh
from chaos.lint.subject import Subject

__all__ = ["Finding", "Subject", "lint", "lint_mesh"]
