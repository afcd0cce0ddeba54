#include "model/rules/LookNames.h"

#include "model/base/FileError.h"
#include "model/base/Message.h"

namespace ravelin {

QStringList lookNames(LookOf what) {
    constexpr std::array names{
        "rapid cannon slow lightning heavy acid money health flak barricade tank supertank",
        "basic fast heavy tank slicer superslicer megaslicer apexslicer flyer shielded mender "
        "carrier",
        "bullet shell slug glob missile rail fumes spikes flames", "acid tar fire"};
    return QString::fromLatin1(names[static_cast<std::size_t>(what)]).split(u' ');
}

QString flawOfLook(const QString& look, LookOf what) {
    if (look.isEmpty() || lookNames(what).contains(look)) {
        return {};
    }
    return Message::tr("the look %1 is not one of %2")
        .arg(inQuotes(look), lookNames(what).join(QStringLiteral(", ")));
}

} // namespace ravelin
