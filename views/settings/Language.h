// The languages that Ravelin speaks, and changing between them.
#pragma once

#include <QList>
#include <QString>

namespace ravelin {

struct Language {
    /// As in the name of its file in translations/.
    QString code;
    /// In the language itself.
    QString name;
};

QList<Language> languages();

/// Gives the application that language's words and number formats. With an empty or unknown code
/// it follows the system, and speaks English if it has none of the system's languages.
void speak(const QString& code);

} // namespace ravelin
