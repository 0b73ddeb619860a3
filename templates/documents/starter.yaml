{% autoescape false %}
# A first config. Save it as report.yaml, then:  reportgen run report.yaml
# title: What drives the outcome?
# author: Your team

datasets:
  data:
{% for key, value in source.items() %}
    {{ key }}: {{ yaml(value) }}
{% endfor %}
{% for key, (value, reason) in settled.items() %}
    {{ key }}: {{ yaml(value) }}  # {{ reason }}
{% endfor %}
{% if id %}
    id: {{ yaml(id) }}  # names rows in the report
{% endif %}
    # filter: price > 0
    # missing: [-999]

# Labels, units and missing codes are guesses. Labels go straight into the sentences, and units
# are written in the plural:
#   price: {label: sale price, unit: thousands of dollars}
#   region: {type: category}     # for numbers that are codes
#   smoker: {label: smoking, levels: {0: non-smokers, 1: smokers}}
variables:
{% for name, about in variables.items() %}
  {{ yaml(name) }}: {{ yaml(about) }}
{% endfor %}

models:
  main:
{% if guessed %}
    # The outcome, left of the ~, is a guess. To choose it:  reportgen init DATA --outcome COLUMN
{% endif %}
{% for note in notes %}
    # {{ note.split()|join(" ") }}
{% endfor %}
{% for key, value in model.items() %}
    {{ key }}: {{ yaml(value) }}
{% endfor %}
    # errors: hc3
{% if left_out %}

# Left out:
{% for name, reason in left_out.items() %}
#   {{ name }}: {{ reason }}
{% endfor %}
{% endif %}

report:
  style: analyst  # or teaching, brief or paper
  formats: [html, pdf]  # also docx, pptx, xlsx, md, tex, svg, png
  # theme: {accent: "#0b5394", logo: logo.svg, paper: letter, cover: true}
{% endautoescape %}
