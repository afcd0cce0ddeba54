// Puts names and numbers into the form in which they are shown.
#pragma once

#include <QString>

namespace ravelin {

/// For a button or a menu, where & marks a mnemonic and a tab begins the shortcut.
QString withoutMnemonics(QString text);
/// For a tooltip, which would take markup for rich text.
QString plainTip(const QString& title, const QString& body = {});

/// Grouped by thousands, and shortened from a million up.
QString amountText(std::int64_t amount);

QString percentText(std::int64_t percent);

} // namespace ravelin
