"""The derived method for several hands. It never lists deals."""
