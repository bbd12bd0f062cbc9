"""Managers and those who employ them: aims, confidence, jobs, scores and rank."""
