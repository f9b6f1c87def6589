#include "formats/results/result_writer.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>

#include "core/messages/message.hpp"

namespace gridwalk::detail {
namespace {

bool is_whole(double number) {
  return std::abs(number) < 1e15 && static_cast<double>(static_cast<std::int64_t>(number)) == number;
}

template <class... Arguments>
void append_digits(std::string& text, Arguments... arguments) {
  std::array<char, 32> digits;
  text.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), arguments...).ptr);
}

void append_rounded(std::string& text, double number) {
  if (is_whole(number) || std::abs(number) >= 1e9) return append_number(text, number);
  append_digits(text, number, std::chars_format::general, 9);
}

/// Hands `text` over once there is enough of it to be worth a call.
void drain(std::string& text, Sink& sink, std::size_t enough = 1 << 15) {
  if (text.size() < enough) return;
  sink.write(text);
  text.clear();
}

/// How a list is punctuated.
struct Layout {
  std::string_view before_row;
  std::string_view between_numbers;
  std::string_view after_row;
  std::string_view between_rows;
};

constexpr Layout csv{"", ",", "\n", ""};

void write_cells(const Route& route, const Layout& layout, Sink& sink) {
  std::string text;
  std::string_view between;
  for (const Cell cell : route) {
    text.append(between).append(layout.before_row);
    append_digits(text, cell.x);
    text += layout.between_numbers;
    append_digits(text, cell.y);
    text += layout.after_row;
    between = layout.between_rows;
    drain(text, sink);
  }
  sink.write(text);
}

template <class Append>
void write_rows(const Values& values, const Layout& layout, Sink& sink, Append append_value) {
  std::string text;
  for (int y = 0; y < values.height; ++y) {
    text.append(y > 0 ? layout.between_rows : "").append(layout.before_row);
    for (int x = 0; x < values.width; ++x) {
      if (x > 0) text += layout.between_numbers;
      append_value(text, values.at({x, y}));
      drain(text, sink);
    }
    text += layout.after_row;
  }
  sink.write(text);
}

}  // namespace

void append_number(std::string& text, double number) {
  if (is_whole(number)) return append_digits(text, static_cast<std::int64_t>(number));
  append_digits(text, number);
}

std::string rounded(double number) {
  std::string text;
  append_rounded(text, number);
  return text;
}

void write_route_members(const Route& route, Sink& sink) {
  std::string head = concat(R"({"found": true, "steps": )", route.steps(), R"(, "cost": )");
  append_number(head, route.cost());
  sink.write(concat(head, R"(, "reached": )", route.reached() ? "true" : "false", R"(, "cells": [)"));
  write_cells(route, {"[", ", ", "]", ", "}, sink);
  sink.write("]");
}

void write_route_json(const Route& route, Sink& sink) {
  write_route_members(route, sink);
  sink.write("}\n");
}

void write_route_csv(const Route& route, Sink& sink) {
  sink.write("x,y\n");
  write_cells(route, csv, sink);
}

void write_route_summary(const Route& route, Sink& sink) {
  std::string text = concat(counted(route.steps(), "step"), " from ", route.front(), " to ", route.back());
  if (route.cost() != static_cast<double>(route.steps())) text += ", cost " + rounded(route.cost());
  sink.write(text + (route.reached() ? "\n" : ", short of the goal\n"));
}

void write_values_text(const Values& values, Sink& sink) {
  constexpr Layout spaced{"", " ", "\n", ""};
  if (!sink.coloured()) return write_rows(values, spaced, sink, append_rounded);
  double most = 0;
  for (int y = 0; y < values.height; ++y) {
    for (int x = 0; x < values.width; ++x) most = std::max(most, values.at({x, y}));
  }
  write_rows(values, spaced, sink, [&](std::string& text, double value) {
    drain(text, sink, 0);
    value < 0 ? sink.ink(Ink::never) : sink.heat(most > 0 ? value / most : 0);
    append_rounded(text, value);
  });
  sink.ink(Ink::plain);
}

void write_values_csv(const Values& values, Sink& sink) { write_rows(values, csv, sink, append_number); }

void write_values_json(const Values& values, Sink& sink) {
  sink.write(concat(R"({"width": )", values.width, R"(, "height": )", values.height, R"(, "values": [)"));
  write_rows(values, {"[", ", ", "]", ", "}, sink, append_number);
  sink.write("]}\n");
}

}  // namespace gridwalk::detail
