"""The effective policy: what each caller gets after all resources are combined."""
