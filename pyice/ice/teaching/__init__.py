"""Judging a learner's answers by the rules, and making up questions to practise on."""
