// A count on standard error, when that is a terminal, which is wiped when the work is done.
#pragma once

#include "app/cli/Command.h"

#include <atomic>
#include <cstdio>

namespace ravelin::cli {

class Progress {
public:
    ~Progress() { show({}); }

    void count(const QString& pattern) { show(pattern.arg(++m_done)); }

private:
    void show(const QString& text) const {
        if (m_isTerminal) {
            std::fprintf(stderr, "\r%-40s\r", qPrintable(text));
        }
    }

    bool m_isTerminal = errorsGoToTerminal();
    std::atomic<int> m_done = 0;
};

} // namespace ravelin::cli
