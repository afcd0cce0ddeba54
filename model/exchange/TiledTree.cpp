#include "model/exchange/TiledTree.h"

#include "model/base/FileError.h"
#include "model/base/Message.h"
#include "model/exchange/TiledXml.h"
#include "model/storage/Json.h"

#include <cmath>

namespace ravelin::tiled {

Node decode(const QString& text) {
    return QStringView(text).trimmed().startsWith(u'<') ? decodeTiledXml(text) : decodeJson(text);
}

QString textOf(const Node& node) {
    if (const auto* number = node.as<std::int64_t>()) {
        return QString::number(*number);
    }
    return node.as<QString>() != nullptr ? *node.as<QString>() : QString();
}

const Node::List& listOf(const Node& node) {
    static const Node::List none;
    return node.as<Node::List>() != nullptr ? *node.as<Node::List>() : none;
}

double numberOf(const Node& parent, std::string_view name, double fallback) {
    const Node& node = parent[name];
    if (node.isNull()) {
        return fallback;
    }
    bool isNumber = true;
    const double number =
        node.as<double>() != nullptr ? *node.as<double>() : textOf(node).toDouble(&isNumber);
    if (!isNumber || !(std::abs(number) < 1e15)) {
        throw FileError(Message::tr("%1 is not a usable number")
                            .arg(inQuotes(QString::fromStdString(std::string(name)))),
                        node.line() > 0 ? node.line() : parent.line());
    }
    return number;
}

std::int64_t wholeOf(const Node& parent, std::string_view name) {
    return std::llround(numberOf(parent, name));
}

bool isTrue(const Node& node, bool fallback) {
    if (node.isNull() || node.as<bool>() != nullptr) {
        return node.isNull() ? fallback : *node.as<bool>();
    }
    const QString text = textOf(node).trimmed().toLower();
    return text == u"true" || text == u"1" || text == u"yes";
}

const Node& propertyOf(const Node& owner, QStringView name) {
    for (const Node& property : listOf(owner["properties"])) {
        if (textOf(property["name"]).compare(name, Qt::CaseInsensitive) == 0) {
            return property["value"];
        }
    }
    // Before Tiled 1.2, JSON kept properties as an object.
    return owner["properties"][name.toString().toStdString()];
}

QString typeOf(const Node& owner) {
    const QString type = textOf(owner["type"]);
    return type.isEmpty() ? textOf(owner["class"]) : type;
}

} // namespace ravelin::tiled
