#include "model/base/NodeReader.h"

#include "model/base/Message.h"

namespace ravelin {

template <class T>
const T& NodeReader::expect(const Node& node, const char* complaint) const {
    const T* value = node.as<T>();
    if (value == nullptr) {
        fail(node, Message::tr(complaint));
    }
    return *value;
}

void NodeReader::read(const Node& node, bool& value, Bounds /*bounds*/) {
    value = expect<bool>(node, QT_TRANSLATE_NOOP("ravelin::Message", "expected true or false"));
}

void NodeReader::read(const Node& node, QString& value, Bounds /*bounds*/) {
    value = textOf(node);
}

void NodeReader::read(const Node& node, QByteArray& value, Bounds /*bounds*/) {
    value = expect<QByteArray>(node, QT_TRANSLATE_NOOP("ravelin::Message", "expected bytes"));
}

void NodeReader::read(const Node& node, Fixed& value, Bounds bounds) {
    value = Fixed::nearest(number(node, boundsOfLength(bounds)));
}

double NodeReader::number(const Node& node, Bounds bounds) const {
    const auto* integer = node.as<std::int64_t>();
    const double value =
        integer != nullptr
            ? static_cast<double>(*integer)
            : expect<double>(node, QT_TRANSLATE_NOOP("ravelin::Message", "expected a number"));
    if (std::isnan(value) || value < bounds.least || value > bounds.most) {
        const auto text = [](double each) { return QString::number(each, 'g', 15); };
        fail(node, Message::tr("%1 is not between %2 and %3")
                       .arg(text(value), text(bounds.least), text(bounds.most)));
    }
    return value;
}

std::int64_t NodeReader::wholeNumber(const Node& node, Bounds bounds) const {
    number(node, bounds);
    return expect<std::int64_t>(node,
                                QT_TRANSLATE_NOOP("ravelin::Message", "expected a whole number"));
}

const QString& NodeReader::textOf(const Node& node) const {
    return expect<QString>(node, QT_TRANSLATE_NOOP("ravelin::Message", "expected text in quotes"));
}

const Node::List& NodeReader::listOf(const Node& node) const {
    return expect<Node::List>(node,
                              QT_TRANSLATE_NOOP("ravelin::Message", "expected a list in [ ]"));
}

std::vector<TextLine> NodeReader::linesOf(const Node& node) {
    std::vector<TextLine> lines;
    for (const Node& item : listOf(node)) {
        if (const auto* numbers = item.as<Node::List>()) {
            QString& joined = m_joinedLines.emplace_back();
            for (const Node& each : *numbers) {
                joined += QString::number(wholeNumber(each, {})) + u',';
            }
            lines.push_back({item.line(), joined});
        } else {
            lines.push_back({item.line(), textOf(item)});
        }
    }
    return lines;
}

void NodeReader::expectRecord(const Node& node, std::span<const char* const> names) const {
    const auto& record =
        expect<Node::Record>(node, QT_TRANSLATE_NOOP("ravelin::Message", "expected fields in { }"));
    for (const Node::Member& member : record) {
        if (std::ranges::contains(names, member.name)) {
            continue;
        }
        QStringList known;
        for (const char* name : names) {
            known << QString::fromLatin1(name);
        }
        fail(member.node, Message::tr("unknown field %1; the fields here are %2")
                              .arg(inQuotes(QString::fromStdString(member.name)),
                                   known.join(QStringLiteral(", "))));
    }
}

void NodeReader::fail(const Node& node, const QString& cause) const {
    QString place;
    int line = 0;
    for (const Step& step : m_path) {
        if (step.name != nullptr) {
            place += (place.isEmpty() ? "" : ".") + QString::fromLatin1(step.name);
        } else {
            const auto* id = (*step.node)["id"].as<QString>();
            place += u'[' + (id != nullptr ? inQuotes(*id) : QString::number(step.index)) + u']';
        }
        // What a file inherits has no line, so the nearest part that it wrote takes the blame.
        line = step.node->line() > 0 ? step.node->line() : line;
    }
    throw FileError(place.isEmpty() ? cause : place + QStringLiteral(": ") + cause,
                    node.line() > 0 ? node.line() : line);
}

void NodeReader::failChoice(const Node& node, const QString& choices) const {
    fail(node, Message::tr("%1 is not one of %2").arg(inQuotes(textOf(node)), choices));
}

void NodeReader::failMissing(const Node& node, const char* name) const {
    fail(node, Message::tr("the field %1 is missing").arg(inQuotes(QString::fromLatin1(name))));
}

} // namespace ravelin
