// The translation context of everything that the model says to people.
#pragma once

#include <QCoreApplication>

namespace ravelin {

class Message {
    Q_DECLARE_TR_FUNCTIONS(ravelin::Message)
};

} // namespace ravelin
