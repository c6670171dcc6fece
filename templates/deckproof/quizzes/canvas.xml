<?xml version="1.0" encoding="UTF-8"?>
<quiz identifier="{{ name }}" xmlns="http://canvas.instructure.com/xsd/cccv1p0">
  <title>{{ title }}</title>
  <description></description>
  <quiz_type>assignment</quiz_type>
  <points_possible>{{ pools|sum("marks") }}</points_possible>
  <show_correct_answers>true</show_correct_answers>
  <allowed_attempts>1</allowed_attempts>
  <available>false</available>
</quiz>
