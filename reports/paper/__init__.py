"""Drawing and laying out PDF pages. Every document is made with these parts."""
