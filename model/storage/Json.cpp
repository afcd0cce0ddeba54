#include "model/storage/Json.h"

#include "model/base/Excess.h"
#include "model/base/FileError.h"
#include "model/base/Limits.h"
#include "model/base/Message.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>
#include <QSet>

namespace ravelin {
namespace {

QByteArray jsonString(const QString& text) {
    const QByteArray array = QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact);
    return array.sliced(1, array.size() - 2);
}

struct Encoder {
    int depth = 0;

    QByteArray operator()(std::monostate /*unused*/) const { return "null"; }
    QByteArray operator()(bool value) const { return value ? "true" : "false"; }
    QByteArray operator()(std::int64_t value) const { return QByteArray::number(qint64{value}); }
    QByteArray operator()(const QString& value) const { return jsonString(value); }
    QByteArray operator()(const QByteArray& value) const { return '"' + value.toBase64() + '"'; }

    QByteArray operator()(double value) const {
        return QByteArray::number(value, 'f', QLocale::FloatingPointShortest);
    }

    QByteArray operator()(const Node::List& list) const {
        QByteArrayList items;
        for (const Node& item : list) {
            items << child(item);
        }
        return enclose('[', items, ']', list.size() > 1 && list.front().as<QString>() != nullptr);
    }

    QByteArray operator()(const Node::Record& record) const {
        QByteArrayList items;
        for (const Node::Member& member : record) {
            items << jsonString(QString::fromStdString(member.name)) + ": " + child(member.node);
        }
        return enclose('{', items, '}', false);
    }

    QByteArray child(const Node& node) const {
        return std::visit(Encoder{depth + 1}, node.value());
    }

    QByteArray enclose(char open, const QByteArrayList& items, char close, bool oneALine) const {
        constexpr qsizetype longestLine = 80;
        if (!oneALine) {
            const QByteArray line = items.join(", ");
            if (line.size() <= longestLine && !line.contains('\n')) {
                return open + line + close;
            }
        }
        const QByteArray outer = '\n' + QByteArray(qsizetype{2} * depth, ' ');
        const QByteArray inner = outer + "  ";
        return open + inner + items.join(',' + inner) + outer + close;
    }
};

/// Qt parses the values, but forgets their lines and the order of keys, and drops a repeated key
/// without a word. This walks the text, which is known to be valid, beside Qt's result.
class TreeBuilder {
public:
    explicit TreeBuilder(QStringView text) : m_text(text) {}

    Node build(const QJsonValue& value, int depth) {
        skipToToken();
        requireNestingWithinLimit(depth, m_line);
        const int line = m_line;
        const QStringView token = takeToken();
        Node node = token == u"{"   ? buildRecord(value.toObject(), depth)
                    : token == u"[" ? buildList(value.toArray(), depth)
                                    : scalarOf(value);
        node.setLine(line);
        return node;
    }

private:
    static Node scalarOf(const QJsonValue& value) {
        if (value.isDouble()) {
            const bool isWhole = value.toInteger(0) == value.toInteger(1);
            return isWhole ? Node(std::int64_t{value.toInteger()}) : Node(value.toDouble());
        }
        if (value.isString()) {
            return Node(value.toString());
        }
        return value.isBool() ? Node(value.toBool()) : Node();
    }

    static QString keyOf(QStringView token) {
        return token.contains(u'\\')
                   ? QJsonDocument::fromJson('[' + token.toUtf8() + ']')[0].toString()
                   : token.sliced(1, token.size() - 2).toString();
    }

    Node buildList(const QJsonArray& array, int depth) {
        Node::List list;
        while (!takeIfClosing()) {
            list.push_back(build(array.at(std::ssize(list)), depth + 1));
        }
        return Node(std::move(list));
    }

    Node buildRecord(const QJsonObject& object, int depth) {
        Node::Record record;
        QSet<QString> seen;
        while (!takeIfClosing()) {
            const QString key = keyOf(takeToken());
            if (seen.contains(key)) {
                throw FileError(Message::tr("the field %1 is given twice").arg(inQuotes(key)),
                                m_line);
            }
            seen.insert(key);
            record.push_back({key.toStdString(), build(object[key], depth + 1)});
        }
        return Node(std::move(record));
    }

    void skipToToken() {
        for (; m_next < m_text.size() && QStringView(u" \t\r\n,:\uFEFF").contains(m_text[m_next]);
             ++m_next) {
            m_line += m_text[m_next] == u'\n' ? 1 : 0;
        }
    }

    bool takeIfClosing() {
        skipToToken();
        const bool isClosing =
            m_next >= m_text.size() || m_text[m_next] == u']' || m_text[m_next] == u'}';
        m_next += isClosing ? 1 : 0;
        return isClosing;
    }

    QStringView takeToken() {
        if (m_next >= m_text.size()) {
            return {};
        }
        const qsizetype start = m_next++;
        if (m_text[start] == u'"') {
            while (m_next < m_text.size() && m_text[m_next] != u'"') {
                m_next += m_text[m_next] == u'\\' ? 2 : 1;
            }
            m_next = std::min(m_next + 1, m_text.size());
        } else if (m_text[start] != u'{' && m_text[start] != u'[') {
            while (m_next < m_text.size() && !QStringView(u" \t\r\n,]}").contains(m_text[m_next])) {
                ++m_next;
            }
        }
        return m_text.sliced(start, m_next - start);
    }

    QStringView m_text;
    qsizetype m_next = 0;
    int m_line = 1;
};

} // namespace

QByteArray encodeJson(const Node& tree) {
    return std::visit(Encoder{}, tree.value()) + '\n';
}

Node decodeJson(const QString& text) {
    const QByteArray bytes = text.toUtf8();
    // Every value but the root comes after one of these.
    requireValuesWithinLimit(1 + bytes.count(',') + bytes.count('[') + bytes.count('{'));
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (error.error != QJsonParseError::NoError) {
        const int line = 1 + static_cast<int>(bytes.left(error.offset).trimmed().count('\n'));
        if (error.error == QJsonParseError::DeepNesting) {
            requireNestingWithinLimit(limits::nesting + 1, line);
        }
        throw FileError(Message::tr("not valid JSON: %1").arg(error.errorString()), line);
    }
    return TreeBuilder(text).build(
        document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object()), 1);
}

} // namespace ravelin
