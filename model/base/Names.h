// The words that stand for an enumeration's values in files, from its `namesOf` function.
#pragma once

#include <QStringList>

#include <optional>

namespace ravelin {

template <class Enum>
QString nameOf(Enum value) {
    return QString::fromLatin1(namesOf(Enum{})[static_cast<std::size_t>(value)]);
}

/// In any letter case.
template <class Enum>
std::optional<Enum> valueNamed(QStringView name) {
    constexpr auto names = namesOf(Enum{});
    for (std::size_t index = 0; index < names.size() && !name.isEmpty(); ++index) {
        if (name.compare(QLatin1String(names[index]), Qt::CaseInsensitive) == 0) {
            return static_cast<Enum>(index);
        }
    }
    return std::nullopt;
}

/// For a message: "easy, normal, hard".
template <class Enum>
QString choicesOf() {
    QStringList names;
    for (const char* name : namesOf(Enum{})) {
        names << QString::fromLatin1(name);
    }
    names.removeAll(QString());
    return names.join(QStringLiteral(", "));
}

/// The ids of a rule set's towers, enemies and abilities, indexed by Family.
using KindNames = std::array<QStringList, 3>;

} // namespace ravelin
