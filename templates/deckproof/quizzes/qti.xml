<?xml version="1.0" encoding="UTF-8"?>
{% macro field(label, entry) %}<qtimetadatafield><fieldlabel>{{ label }}</fieldlabel><fieldentry>{{ entry }}</fieldentry></qtimetadatafield>{% endmacro %}
{% macro material(page) %}<material><mattext texttype="text/html">{{ page }}</mattext></material>{% endmacro %}
{% macro compared(tag, number) %}<{{ tag }} respident="response1">{{ "{:f}".format(number) }}</{{ tag }}>{% endmacro %}
<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
  <assessment ident="{{ name }}" title="{{ title }}">
    <qtimetadata>{{ field("cc_maxattempts", 1) }}</qtimetadata>
    <section ident="root_section">
{% for pool in pools %}
{% set group = name ~ "_" ~ loop.index %}
      <section ident="{{ group }}" title="{{ pool.name }}">
        <selection_ordering>
          <selection>
            <selection_number>1</selection_number>
            <selection_extension><points_per_item>{{ pool.marks }}</points_per_item></selection_extension>
          </selection>
        </selection_ordering>
{% for question in pool.questions %}
{% set answer = question.answer %}
        <item ident="{{ group }}_{{ loop.index }}" title="{{ question.name }}">
          <itemmetadata>
            <qtimetadata>
              {{ field("question_type", "numerical_question" if answer else "essay_question") }}
              {{ field("points_possible", pool.marks) }}
            </qtimetadata>
          </itemmetadata>
          <presentation>
            {{ material(html(question.wording)) }}
            <response_str ident="response1" rcardinality="Single">
              <render_fib{% if answer %} fibtype="Decimal"{% endif %}><response_label ident="answer1"/></render_fib>
            </response_str>
          </presentation>
          <resprocessing>
            <outcomes><decvar maxvalue="100" minvalue="0" varname="SCORE" vartype="Decimal"/></outcomes>
            <respcondition continue="Yes">
              <conditionvar><other/></conditionvar>
              <displayfeedback feedbacktype="Response" linkrefid="general_fb"/>
            </respcondition>
{% if answer %}
            <respcondition continue="No">
              <conditionvar>
                <or>
                  {{ compared("varequal", answer.value) }}
                  <and>
                    {{ compared("vargte", answer.value - answer.tolerance) }}
                    {{ compared("varlte", answer.value + answer.tolerance) }}
                  </and>
                </or>
              </conditionvar>
              <setvar action="Set" varname="SCORE">100</setvar>
            </respcondition>
{% endif %}
          </resprocessing>
          <itemfeedback ident="general_fb"><flow_mat>{{ material(feedback(question.feedback)) }}</flow_mat></itemfeedback>
        </item>
{% endfor %}
      </section>
{% endfor %}
    </section>
  </assessment>
</questestinterop>
