"""The widgets that show the rules of Ice, and the parts that they are made of."""
