// Runs the real ravelin-cli in a folder, with no display.
#pragma once

#include "tests/runner/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace ravelin {

struct CliRun {
    /// `arguments` are split as a shell would. `wrapper` is a program to run it under.
    CliRun(const QTemporaryDir& folder, const QString& arguments, QStringList wrapper = {}) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("DISPLAY");
        environment.remove("QT_QPA_PLATFORM");
        environment.insert("LC_ALL", "C.UTF-8");
        wrapper << RAVELIN_CLI << QProcess::splitCommand(arguments);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder.path());
        process.start(wrapper.first(), wrapper.mid(1));
        process.waitForFinished();
        exit = process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
        out = process.readAllStandardOutput();
        errors = QString::fromUtf8(process.readAllStandardError());
    }

    QJsonDocument json() const { return QJsonDocument::fromJson(out); }

    int exit = -1;
    QByteArray out;
    QString errors;
};

} // namespace ravelin
