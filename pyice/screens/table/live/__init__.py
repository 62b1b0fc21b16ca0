"""The live table: the referee's end, a guest's end and the big screen. All are fetched on demand."""
