<?xml version="1.0" encoding="UTF-8"?>
{# In a category's name, a stroke is doubled. #}
{% macro category(name) %}/{{ whole(name|trim("/"))|replace("/", "//") }}{% endmacro %}
<quiz>
{% for pool in pools %}
  {# A random question ignores defaultgrade, so its category's name says what it is worth. #}
  {% set worth = " [%s mark%s]"|format(pool.marks, "" if pool.marks == 1 else "s") %}
  <question type="category">
    <category><text>$course$/top{{ category(title) }}{{ category(pool.name ~ worth) if pool.questions[1:] }}</text></category>
  </question>
{% for question in pool.questions %}
  <question type="{{ 'numerical' if question.answer else 'essay' }}">
    <name><text>{{ whole(question.name) }}</text></name>
    <questiontext format="html"><text>{{ html(question.wording) }}</text></questiontext>
    <generalfeedback format="html"><text>{{ html(question.feedback) }}</text></generalfeedback>
    <defaultgrade>{{ pool.marks }}</defaultgrade>
{% if question.answer %}
    <answer fraction="100">
      <text>{{ "{:f}".format(question.answer.value) }}</text>
      <feedback format="html"><text></text></feedback>
      <tolerance>{{ "{:f}".format(question.answer.tolerance) }}</tolerance>
    </answer>
{% else %}
    <responseformat>editor</responseformat>
{% endif %}
  </question>
{% endfor %}
{% endfor %}
</quiz>
