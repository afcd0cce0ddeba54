// Registers a test class with the one test binary, and what all suites share.
#pragma once

#include "model/base/FileError.h"
#include "tests/fixtures/Fixtures.h"

#include <QTemporaryDir>
#include <QTest>

#include <map>

namespace ravelin {

using namespace fixtures;

std::map<QString, std::function<std::unique_ptr<QObject>()>>& suites();

template <class Suite>
bool registerSuite(const char* name) {
    return suites().emplace(name, [] { return std::make_unique<Suite>(); }).second;
}

#define RAVELIN_SUITE(Suite) const bool is##Suite##Registered = registerSuite<Suite>(#Suite);

/// What `work` complains of, or nothing.
QString errorOf(const std::function<void()>& work);

#define VERIFY_CONTAINS(text, part)                                                                \
    do {                                                                                           \
        const QString& actual = (text);                                                            \
        QVERIFY2(actual.contains(part), qPrintable(actual));                                       \
    } while (false)

/// A folder that goes away with the test.
class Scratch : public QTemporaryDir {
public:
    /// Returns its path.
    QString write(const QString& name, const QByteArray& bytes) const;
};

template <class Tag>
char* toString(Quantity<Tag> quantity) {
    return QTest::toString(qint64{quantity.value});
}

char* toString(Cell cell);

} // namespace ravelin
