"""Mistakes in a policy that show without running it."""

from chaos.analysis.lint.finding import Finding
from chaos.analysis.lint.linter import lint, lint_mesh
from chaos.analysis.model import MeshModel

__all__ = ["Finding", "MeshModel", "lint", "lint_mesh"]
