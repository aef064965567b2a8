"""Words any refusal in any language."""

from dixitdesk.engine.errors import Refusal, quotable
from dixitdesk.language import Language


def explain(refusal: Refusal, language: Language) -> str:
    values = {
        name: explain(value, language) if isinstance(value, Refusal) else quotable(value)
        for name, value in refusal.values.items()
    }
    return language.translate(refusal.kind.context, refusal.kind.text, n=refusal.count).format_map(values)
