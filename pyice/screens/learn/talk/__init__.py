"""The lesson in five minutes, for a teacher to lead a room through."""
