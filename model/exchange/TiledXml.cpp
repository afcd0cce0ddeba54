#include "model/exchange/TiledXml.h"

#include "model/base/Excess.h"
#include "model/base/FileError.h"
#include "model/base/Message.h"

#include <QXmlStreamReader>

namespace ravelin {
namespace {

void append(Node& parent, std::string_view list, Node item) {
    Node* existing = parent.find(list);
    if (existing == nullptr || existing->as<Node::List>() == nullptr) {
        existing = &parent.set(list, Node(Node::List()));
    }
    existing->as<Node::List>()->push_back(std::move(item));
}

void merge(Node& parent, Node child) {
    for (Node::Member& member : *child.as<Node::Record>()) {
        parent.set(member.name, std::move(member.node));
    }
}

Node pointsOf(const Node& polyline, std::int64_t& values) {
    constexpr int valuesInPoint = 3;
    const auto* given = polyline["points"].as<QString>();
    const QString text = given != nullptr ? given->simplified() : QString();
    values += valuesInPoint * text.count(u' ');
    requireValuesWithinLimit(values, polyline.line());
    Node::List points;
    for (const QString& pair : text.split(u' ', Qt::SkipEmptyParts)) {
        Node& point = points.emplace_back(Node::Record{{"x", Node(pair.section(u',', 0, 0))},
                                                       {"y", Node(pair.section(u',', 1))}});
        point.setLine(polyline.line());
    }
    return Node(std::move(points));
}

void adopt(Node& parent, QStringView parentName, const QString& name, Node child,
           std::int64_t& values) {
    if (name == u"layer" || name == u"objectgroup" || name == u"group") {
        child.set("type", Node(name == u"layer" ? QStringLiteral("tilelayer") : name));
        append(parent, "layers", std::move(child));
    } else if (name == u"data" || name == u"properties") {
        merge(parent, std::move(child));
    } else if (name == u"property") {
        if (child["value"].isNull()) {
            child.set("value", child.take("data"));
        }
        append(parent, "properties", std::move(child));
    } else if (name == u"polyline" || name == u"polygon") {
        parent.set(name.toStdString(), pointsOf(child, values));
    } else if (name == u"object" && parentName == u"template") {
        parent.set("object", std::move(child));
    } else if (name == u"tileset" || name == u"tile" || name == u"object" || name == u"chunk") {
        append(parent, name.toStdString() + 's', std::move(child));
    }
}

Node readElement(QXmlStreamReader& xml, int depth, std::int64_t& values) {
    const int line = static_cast<int>(xml.lineNumber());
    requireNestingWithinLimit(depth, line);
    values += 1 + xml.attributes().size();
    requireValuesWithinLimit(values, line);
    const QString name = xml.name().toString();
    Node::Record attributes;
    for (const QXmlStreamAttribute& attribute : xml.attributes()) {
        attributes.push_back(
            {attribute.name().toString().toStdString(), Node(attribute.value().toString())});
        attributes.back().node.setLine(line);
    }
    Node node(std::move(attributes));
    node.setLine(line);
    const bool holdsGids = name == u"data" || name == u"chunk";
    QString text;
    while (xml.readNext() != QXmlStreamReader::EndElement && !xml.atEnd()) {
        if (xml.isCharacters()) {
            text += xml.text();
        } else if (xml.isStartElement() && holdsGids && xml.name() == u"tile") {
            // One element a cell is the oldest encoding, and becomes the CSV one.
            const QStringView gid = xml.attributes().value(QLatin1String("gid"));
            text += (gid.isEmpty() ? QStringLiteral("0") : gid.toString()) + u',';
            xml.skipCurrentElement();
        } else if (xml.isStartElement()) {
            const QString childName = xml.name().toString();
            adopt(node, name, childName, readElement(xml, depth + 1, values), values);
        }
    }
    if (holdsGids || name == u"property") {
        node.set("data", Node(text)).setLine(line);
    }
    return node;
}

} // namespace

Node decodeTiledXml(const QString& text) {
    QXmlStreamReader xml(text);
    // Tiled declares no entities, and with them a small file could stand for any amount of text.
    xml.setEntityExpansionLimit(0);
    Node root;
    if (xml.readNextStartElement()) {
        const QString name = xml.name().toString();
        std::int64_t values = 0;
        root = readElement(xml, 1, values);
        root.set("type", Node(name));
    }
    if (xml.hasError()) {
        throw FileError(Message::tr("not valid XML: %1").arg(xml.errorString()),
                        static_cast<int>(xml.lineNumber()));
    }
    return root;
}

} // namespace ravelin
