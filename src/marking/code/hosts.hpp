// Our own code that runs beside a student's: the hosts that own a program's chance, and the helpers
// in java/. It is all built with nimwalk and carried inside it.
#pragma once

#include <string>
#include <vector>

#include "marking/code/source.hpp"

namespace nimwalk::marking {

constexpr const char* java_host_file = ".host/nimwalk.jar";
constexpr const char* python_host_file = ".host/host.py";
constexpr const char* c_host_file = ".host/host.o";

/// Writes what a language needs into a workshop's folder.
void store_host(const Path& folder, Language language);

/// Receives java's arguments. Returns the command, with the flags that start it soonest.
std::vector<std::string> java_command(const std::vector<std::string>& arguments);

/// Receives a class of java/ and its arguments. Returns the command that runs it in a workshop.
std::vector<std::string> java_helper(std::vector<std::string> words);

}  // namespace nimwalk::marking
