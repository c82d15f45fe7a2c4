// Answers one JSON request a line. reasoner.ts describes the fields.
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;
import java.util.stream.*;
import org.semanticweb.HermiT.Configuration;
import org.semanticweb.elk.owlapi.ElkReasonerFactory;
import org.semanticweb.owlapi.apibinding.OWLManager;
import org.semanticweb.owlapi.functional.parser.OWLFunctionalSyntaxOWLParser;
import org.semanticweb.owlapi.io.*;
import org.semanticweb.owlapi.model.*;
import org.semanticweb.owlapi.profiles.OWL2DLProfile;
import org.semanticweb.owlapi.rdf.turtle.parser.TurtleOntologyParser;
import org.semanticweb.owlapi.reasoner.*;

public class Reasoner {
  public static class Request {
    public String triples, reasoner;
    public List<String> questions = List.of(), without = List.of();
    public boolean wantsFacts;
  }

  static final OWLOntologyManager MANAGER = OWLManager.createOWLOntologyManager();

  public static void main(String[] arguments) throws Exception {
    var json = new ObjectMapper();
    var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    for (String line; (line = input.readLine()) != null; MANAGER.clearOntologies()) {
      Object reply;
      try {
        reply = answer(json.readValue(line, Request.class));
      } catch (RuntimeException error) {
        reply = Map.of("error", error.toString());
      }
      System.out.write(json.writeValueAsBytes(reply));
      System.out.println();
    }
  }

  static Map<String, Object> answer(Request request) throws Exception {
    var ontology = parse(new TurtleOntologyParser(), request.triples);
    ontology.remove(ontology.axioms().filter(axiom -> kinds(axiom).anyMatch(request.without::contains)).toList());
    var violations = new TreeMap<String, Integer>();
    for (var violation : new OWL2DLProfile().checkOntology(ontology).getViolations()) {
      var name = violation.getClass().getSimpleName();
      violations.merge(name, 1, Integer::sum);
      // These make reasoning undecidable, and HermiT refuses them.
      if (name.matches(".*(NonSimple|CausesCycle).*")) ontology.remove(violation.getAxiom());
    }

    var options = new Configuration();
    options.ignoreUnsupportedDatatypes = true;
    options.individualTaskTimeout = 20_000;
    OWLReasoner reasoner = request.reasoner.equals("ELK")
        ? new ElkReasonerFactory().createReasoner(ontology)
        : new org.semanticweb.HermiT.Reasoner(options, ontology);
    try {
      var reply = new HashMap<String, Object>(Map.of("violations", violations, "isConsistent", reasoner.isConsistent()));
      if (!reasoner.isConsistent()) return reply;
      if (request.wantsFacts) {
        reasoner.precomputeInferences(InferenceType.CLASS_HIERARCHY, InferenceType.CLASS_ASSERTIONS);
        reply.put("unsatisfiable", iris(reasoner.getUnsatisfiableClasses().entities()));
        reply.put("subclasses", ontology.classesInSignature().collect(
            Collectors.toMap(OWLEntity::toStringID, each -> iris(reasoner.subClasses(each)))));
        reply.put("instances", ontology.classesInSignature().collect(
            Collectors.toMap(OWLEntity::toStringID, each -> iris(reasoner.instances(each)))));
      }
      var entailed = new ArrayList<Boolean>();
      for (var question : request.questions) {
        var asked = parse(new OWLFunctionalSyntaxOWLParser(), "Ontology(" + question + ")");
        var axiom = asked.axioms().findFirst().orElseThrow();
        MANAGER.removeOntology(asked);
        entailed.add(ontology.containsAxiom(axiom) || entails(reasoner, axiom));
      }
      reply.put("entailed", entailed);
      return reply;
    } finally {
      reasoner.dispose();
    }
  }

  static boolean entails(OWLReasoner reasoner, OWLAxiom axiom) {
    try {
      return reasoner.isEntailed(axiom);
    } catch (UnsupportedEntailmentTypeException outsideEl) {
      return false;
    }
  }

  static OWLOntology parse(OWLParser parser, String text) throws Exception {
    var ontology = MANAGER.createOntology();
    parser.parse(new StringDocumentSource(text), ontology, MANAGER.getOntologyLoaderConfiguration());
    return ontology;
  }

  static Stream<String> kinds(OWLAxiom axiom) {
    return Stream.concat(
        Stream.of(axiom.getAxiomType().getName()),
        axiom.nestedClassExpressions().map(each -> each.getClassExpressionType().getName()));
  }

  static List<String> iris(Stream<? extends OWLEntity> entities) {
    return entities.filter(each -> !each.isBuiltIn()).map(OWLEntity::toStringID).toList();
  }
}
