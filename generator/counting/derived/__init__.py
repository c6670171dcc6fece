"""The derived method: exact counts in Python integers, without listing hands.

`routes` is the way in for one hand, and `deals.routes` for several hands or cards in order.
`walk` is the route that takes any question, and opens with a worked example.
"""
