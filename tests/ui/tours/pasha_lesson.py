from dixitdesk.ui.pasha.lesson.screen import LessonScreen
from tests.support import pasha_steps as pasha


def tour(app, names, _):
    pasha.set_up(app, names[:2])
    app.press(app.tr("PashaLesson", "Learn by playing"))
    number = 0
    while isinstance(app.page, LessonScreen):
        number += 1
        yield f"lesson-{number}"
        pasha.follow_lesson(app)
    yield "setup-afterwards"
