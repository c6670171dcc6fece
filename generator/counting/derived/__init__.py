"""The derived method: exact counts in Python integers, without listing hands.

`one_hand.routes` is the way in for one hand, and `several.routes` for several hands or cards in
order. `one_hand.walk` is the route that takes any question, and opens with a worked example.
"""
