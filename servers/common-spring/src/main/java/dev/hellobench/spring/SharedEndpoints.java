package dev.hellobench.spring;

import dev.hellobench.common.endpoint.Answer;
import dev.hellobench.common.endpoint.Endpoints;
import dev.hellobench.common.endpoint.Status;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.json.JsonMapper;

/** The endpoints that never wait, and are therefore the same in all Spring servers. */
@EnableAutoConfiguration
@RestController
class SharedEndpoints {
  private final Endpoints endpoints;
  private final JsonMapper json;

  SharedEndpoints(Endpoints endpoints, JsonMapper json) {
    this.endpoints = endpoints;
    this.json = json;
  }

  @GetMapping({"/", "/hello"})
  ResponseEntity<byte[]> hello() {
    return Entities.of(endpoints.hello());
  }

  @GetMapping("/json")
  ResponseEntity<byte[]> json() {
    return Entities.of(endpoints.json(json::writeValueAsBytes));
  }

  @GetMapping("/cpu")
  ResponseEntity<byte[]> cpu(
      @RequestParam(name = "rounds", required = false) @Nullable String rounds) {
    return Entities.of(endpoints.cpu(rounds));
  }

  // By default, Spring would answer OPTIONS with 200.
  @RequestMapping(
      method = RequestMethod.OPTIONS,
      path = {"/", "/hello", "/json", "/sleep", "/cpu"})
  ResponseEntity<byte[]> options() {
    return Entities.of(Answer.error(Status.METHOD_NOT_ALLOWED));
  }
}
