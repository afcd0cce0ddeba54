// A sheet with a title, a text and a few answers.
#pragma once

#include "views/menus/Sheet.h"

namespace ravelin {

class Notice : public Sheet {
    Q_OBJECT
public:
    struct Answer {
        const char* name;
        QString text;
        std::function<void()> then;
    };

    static void tell(QWidget* window, const QString& title, const QString& text);
    static void ask(QWidget* window, const QString& title, const QString& text, const QString& yes,
                    std::function<void()> onYes);
    /// The first answer is the main one, and has the focus. Esc gives none.
    static Notice* choose(QWidget* window, const QString& title, const QString& text,
                          const std::vector<Answer>& answers);

    /// Runs `work`. If it throws a FileError, tells of it under `title` and returns its text.
    static QString attempt(QWidget* window, const QString& title,
                           const std::function<void()>& work);

private:
    Notice(QWidget* window, const QString& title, const QString& text);
};

} // namespace ravelin
