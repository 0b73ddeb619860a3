"""The instructor's second look at the marks: review.csv, and the page that fills it in."""
