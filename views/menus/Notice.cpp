#include "views/menus/Notice.h"

#include "model/base/FileError.h"
#include "views/theme/Widgets.h"

#include <QVBoxLayout>

namespace ravelin {

Notice::Notice(QWidget* window, const QString& title, const QString& text) : Sheet(window, 560) {
    constexpr qsizetype mostLines = 12;
    QStringList lines = text.split(u'\n');
    if (const qsizetype more = lines.size() - mostLines; more > 0) {
        lines.resize(mostLines);
        lines << tr("…and %1 more.").arg(more);
    }
    addTitle(title);
    // A path has no spaces to wrap at, so its separators get invisible ones.
    QLabel* body = newParagraph(lines.join(u'\n').replace(u'/', QStringLiteral("/\u200b")));
    body->setObjectName("text");
    body->setAlignment(lines.size() > 1 ? Qt::AlignLeft : Qt::AlignCenter);
    column()->addWidget(body);
    column()->addSpacing(10);
}

void Notice::tell(QWidget* window, const QString& title, const QString& text) {
    choose(window, title, text, {{"ok", tr("OK"), {}}});
}

void Notice::ask(QWidget* window, const QString& title, const QString& text, const QString& yes,
                 std::function<void()> onYes) {
    choose(window, title, text, {{"no", tr("Cancel"), {}}, {"yes", yes, std::move(onYes)}});
}

Notice* Notice::choose(QWidget* window, const QString& title, const QString& text,
                       const std::vector<Answer>& answers) {
    auto* notice = new Notice(window, title, text);
    auto* row = new QHBoxLayout;
    notice->column()->addLayout(row);
    for (const Answer& answer : answers) {
        row->addWidget(
            notice->newChoice(answer.name, answer.text, answer.then, row->isEmpty() ? "main" : ""));
    }
    notice->open();
    return notice;
}

QString Notice::attempt(QWidget* window, const QString& title, const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const FileError& error) {
        tell(window, title, error.text());
        return error.text();
    }
}

} // namespace ravelin
