<?xml version="1.0" encoding="UTF-8"?>
<quiz>
{% for pool in pools %}
  <question type="category">
    {# In a category's name, a stroke is doubled. #}
    <category><text>$course$/top/{{ title|trim("/")|replace("/", "//") }}/{{ pool.name|trim("/")|replace("/", "//") }}</text></category>
  </question>
{% for question in pool.questions %}
  <question type="{{ 'numerical' if question.answer else 'essay' }}">
    <name><text>{{ question.name }}</text></name>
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
