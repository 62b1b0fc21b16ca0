"""Names, people and situations put together by chance. They are our aid, and no part of the rules."""
