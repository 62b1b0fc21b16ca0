"""The full roller at /roll/: any cast, step by step."""
