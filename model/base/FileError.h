// Why a file could not be read or written. Readers throw it; the window and command line catch it.
#pragma once

#include <QString>

#include <exception>
#include <vector>

namespace ravelin {

struct Fault {
    /// From 1, or 0 when the cause is not on one line.
    int line = 0;
    QString cause;

    /// As `file:line: cause`.
    QString textIn(const QString& file) const;
};

class FileError : public std::exception {
public:
    explicit FileError(const QString& cause, int line = 0) : m_faults{{line, cause}} {}
    FileError(QString file, const QString& cause) : m_file(std::move(file)), m_faults{{0, cause}} {}
    explicit FileError(std::vector<Fault> faults) : m_faults(std::move(faults)) {}

    const char* what() const noexcept override { return "a file could not be read or written"; }
    const std::vector<Fault>& faults() const { return m_faults; }

    /// One `file:line: cause` a line.
    QString text() const;

    /// The innermost file keeps the blame.
    void blame(const QString& file);

private:
    QString m_file;
    std::vector<Fault> m_faults;
};

/// Runs `work`, and names `file` in any FileError that it throws.
auto inFile(const QString& file, auto&& work) {
    try {
        return work();
    } catch (FileError& error) {
        error.blame(file);
        throw;
    }
}

/// With its control characters replaced.
QString printable(QString text);

/// Users' text in quotes, cut to a length that suits a message.
QString inQuotes(QStringView text);

} // namespace ravelin
