<?php
// Puts the libraries on the include path to work, and then lists the files that were loaded.
// The argument is the folder of the originals, whose sources serve as input.

require 'PhpParser/autoload.php';
require 'Twig/autoload.php';
require 'Symfony/Component/Yaml/autoload.php';

use PhpParser\{JsonDecoder, NodeDumper, NodeTraverser, NodeVisitor, ParserFactory, PrettyPrinter};
use Symfony\Component\Yaml\Yaml;

set_error_handler(function (int $level, string $message) {
    if (error_reporting() & $level) {
        echo "Raised: $message\n";
    }
});

function attempt(callable $work): void
{
    try {
        echo $work(), "\n";
    } catch (Exception $error) {
        echo get_class($error), ': ', $error->getMessage(), "\n";
    }
}

$parser = (new ParserFactory())->create(ParserFactory::PREFER_PHP7);
$traverser = new NodeTraverser();
$traverser->addVisitor(new NodeVisitor\NameResolver());
foreach ([...glob("$argv[1]/Symfony/Component/Yaml/*.php"), ...glob("$argv[1]/Twig/*.php"), __FILE__] as $file) {
    $tree = $traverser->traverse($parser->parse(file_get_contents($file)));
    echo (new PrettyPrinter\Standard())->prettyPrintFile((new JsonDecoder())->decode(json_encode($tree, 0, 4096) ?: '[]'));
    echo md5((new NodeDumper())->dump($tree)), "\n";
}
attempt(fn() => $parser->parse('<?php function ( {'));

$data = Yaml::parse(<<<'YAML'
    base: &base {size: 0x10, ratio: 1.5e3, on: true, none: ~, date: 2020-02-03}
    derived:
      <<: *base
      quoted: "tab\t\u00e9"
      folded: >-
        two
        lines
      kept: |
        one
          two
    people:
      - {name: ann, age: 31, tags: [a, 'b c']}
      - name: <bob>
        age: 27
        tags: []
    YAML);
echo Yaml::dump($data, 1), Yaml::dump($data, 5, 2, Yaml::DUMP_MULTI_LINE_LITERAL_BLOCK);
foreach (["a: [1, 2", "a: 1\na: 2", "a: *missing", "\ta: 1"] as $broken) {
    attempt(fn() => json_encode(Yaml::parse($broken)));
}

$templates = [
    'layout' => '<h1>{% block title %}Title{% endblock %}</h1>{% block body %}{% endblock %}',
    'macros' => '{% macro field(name, size = 20) %}<input name="{{ name }}" size="{{ size }}">{% endmacro %}',
    'page' => <<<'TWIG'
        {% extends 'layout' %}{% block title %}{{ parent()|upper }}{% endblock %}
        {% block body %}{% import 'macros' as forms %}
        {% for person in people|sort((a, b) => a.age <=> b.age) %}
          {{ loop.index }} {{ person.name|title }} {{ person.tags|join(', ')|default('none') }} {{ forms.field(person.name) }}
          {% if person.age is odd and person.name starts with 'a' %}odd{% elseif person.age in 20..30 %}young{% endif %}
        {% else %}nobody{% endfor %}
        {% set total = people|map(p => p.age)|reduce((sum, age) => sum + age, 0) %}{{ "total #{total ** 2 // 7}" }}
        {% apply lower %}{{ base|keys|batch(2, '-')|first|json_encode|raw }}{% endapply %}
        {{ 1234.567|number_format(decimal = 2) }} {{ 'a,b,c'|split(',')|slice(1)|reverse|join }} {{ missing ?? 'absent' }}
        {{ base.date|date('Y/m/d', 'UTC') }} {{ derived.quoted|e('js') }} {{ derived.kept|nl2br }} {{ max(1, 3) > 2 ? 'y' : 'n' }}
        {% with {inner: 1} only %}{{ inner is defined }}{% endwith %}{% include 'layout' %}
        {% embed 'layout' %}{% block body %}{% verbatim %}{{ raw }}{% endverbatim %}{% endblock %}{% endembed %}
        {% endblock %}
        TWIG,
    'unclosed' => '{% for x in y %}',
    'misspelt' => '{{ 1|uper }}',
    'undefined' => '{{ people[0].height }}',
];
$twig = new Twig\Environment(new Twig\Loader\ArrayLoader($templates), ['strict_variables' => true]);
foreach (array_keys($templates) as $name) {
    attempt(fn() => $twig->render($name, $data));
}

echo "\nFiles loaded:\n", implode("\n", get_included_files());
