"""Reading a written answer into claims. Nothing in an answer is ever evaluated."""
