"""Expands the templates in a JSON list on standard input, as AWS's own libraries do, and prints the list."""
import json
import sys

from cfnlint.template import Template
from cfnlint.template.transforms._language_extensions import language_extension
from samtranslator.parser.parser import Parser
from samtranslator.translator.translator import Translator


def expand(template):
    if template["Transform"] != "AWS::LanguageExtensions":
        return Translator({}, Parser()).translate(template, {}, get_managed_policy_map=dict)
    errors, expanded = language_extension(Template("", template, ["us-east-1"]))
    if errors:
        raise ValueError(errors)
    return expanded


json.dump([expand(template) for template in json.load(sys.stdin)], sys.stdout)
